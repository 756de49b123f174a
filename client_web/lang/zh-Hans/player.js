// The words of who a tab plays as, in Simplified Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"second.title": "另一个标签页里也是你",
	"second.about": "所有标签页都是同一位玩家。要坐另一个座位，此标签页可以作为访客，直到关闭。",
	"second.accept": "作为第二位玩家加入",
	"second.decline": "以自己的身份继续等待",
	"guest.title": "访客：第二位玩家",
	"guest.switch": "切换回去",
	"guest.about": "访客只存在于此标签页。关闭或切换回去后，其名字、等级分和对局都会消失。",
	"guest.racing": "访客正在对局中，之后将无法回到该对局。",
	"guest.end": "换回我平时的玩家",
};

export default words;
