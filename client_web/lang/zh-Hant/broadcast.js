// The words of a match that is shown to an audience, in Traditional Chinese.

/** @type {Words} */
export default {
	"broadcast.versus": "{one} 對 {other}",
	"broadcast.resigned": "對手認輸",
	"broadcast.forfeit": "因棄權結束",
	"broadcast.stopped": "主持人已中止",
};
