// The words of the journey's map, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"journey.play": "시작",
	"journey.continue": "이어서 하기",
	"journey.total": "내 별:",
	"journey.race": "친구와 대결",
	"journey.ghost": "도전장 보내기",
	"journey.party": "파티 열기",
	"journey.ghost.first": "여기서 이 레벨을 통과하면 친구가 내 기록과 겨룰 수 있어요.",
	"journey.ghost.link": "내 최근 기록에 도전하는 링크",
};

export default words;
