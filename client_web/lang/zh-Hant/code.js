// The words of entering a code or a link, in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"code.title": "輸入房間代碼",
	"code.label": "房間或派對代碼",
	"code.join": "加入",
	"code.advice": "輸入六位代碼，或貼上整個連結。",
	"code.none": "這不是代碼或連結。代碼由六個字母和數字組成，不含 0、1、I、L、O。",
	"code.long": "超過了 {most} 個字元，請只貼上連結。",
	"code.elsewhere": "這個連結屬於另一個伺服器：{host}",
	"code.open": "到那裡開啟",
};

export default words;
