// The words of a party's results, in Korean.

/** @type {Words} */
export default {
	"results.title": "결과",
	"results.loading": "결과를 불러오는 중…",
	"results.missing": "이 코드의 파티가 없어요.",
	"results.on": "아직 끝나지 않았어요. 실시간으로 보기",
	"results.csv": "CSV로 내려받기",
	"results.link": "결과 링크",
	"results.place": "순위",
	"results.name": "참가자",
	"results.points": "승점",
	"results.record": "승, 무, 패",
	"results.score": "게임 점수",
	"results.matches": "경기",
	"results.find": "참가자의 경기 찾기",
	"results.none": "경기가 없어요",
	"results.more": "더 보기",
	"results.removed": "내보낸 참가자",
	"results.replay": "다시 보기",
	"results.winner": "승자",
	"results.forfeit": "기권",
	"results.stopped": "조기 종료",
	"results.knockout": "KO",
	"results.resign": "항복",
};
