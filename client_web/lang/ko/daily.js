// The words of the daily ranking, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"daily.play": "오늘의 보드 시작",
	"daily.rule": "1분, 모두에게 같은 보석. 첫 시도가 순위에 오릅니다.",
	"daily.earlier": "전날",
	"daily.later": "다음 날",
	"daily.empty": "아직 아무도 하지 않았어요. 첫 주자가 되어 보세요!",
	"daily.none": "이날의 순위가 없습니다.",
	"daily.replay": "{name}의 리플레이 보기",
	"daily.replays": "리플레이는 하루가 끝나면 공개됩니다.",
};

export default words;
