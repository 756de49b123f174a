// The words of a match that is shown to an audience, in Simplified Chinese.

/** @type {Words} */
export default {
	"broadcast.versus": "{one} 对 {other}",
	"broadcast.resigned": "对手认输",
	"broadcast.forfeit": "因弃权结束",
	"broadcast.stopped": "主持人已中止",
};
