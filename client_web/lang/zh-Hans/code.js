// The words of entering a code or a link, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"code.title": "输入房间码",
	"code.label": "房间码或派对代码",
	"code.join": "加入",
	"code.advice": "输入六位房间码，或粘贴整个链接。",
	"code.none": "这不是房间码或链接。房间码由六个字母和数字组成，不含 0、1、I、L、O。",
	"code.long": "超过了 {most} 个字符，请只粘贴链接。",
	"code.elsewhere": "这个链接属于另一个服务器：{host}",
	"code.open": "去那里打开",
};

export default words;
