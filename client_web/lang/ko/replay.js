// The words of the replay viewer, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"replay.title": "리플레이 {code}",
	"replay.play": "재생",
	"replay.pause": "일시 정지",
	"replay.previous": "이전 수",
	"replay.next": "다음 수",
	"replay.speed": "속도",
	"replay.seek": "경기 시간",
	"replay.download": "다운로드",
	"replay.live": "아직 진행 중인 경기입니다.",
	"replay.failed": "리플레이를 불러오지 못했습니다.",
	"analysis.form": "정확도 {accuracy}% · 분당 {pace}수",
	"analysis.advice": "한 수씩 넘기거나 표시를 눌러 보세요.",
	"analysis.best": "{name}: 최선의 수, +{points}",
	"analysis.better": "{name}: +{points}, 보이던 점수 {seen}. 금색 수는 {best}.",
	"analysis.special": "특수 보석을 놓쳤습니다.",
	"analysis.combo": "콤보를 놓쳤습니다.",
	"analysis.failed": "분석을 불러오지 못했습니다.",
};

export default words;
