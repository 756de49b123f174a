// The words of a match that is shown to an audience, in Korean.

/** @type {Words} */
export default {
	"broadcast.versus": "{one} 대 {other}",
	"broadcast.resigned": "기권승",
	"broadcast.forfeit": "불참으로 종료",
	"broadcast.stopped": "진행자가 중단",
};
