// The words of the first screen, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"home.play": "바로 플레이",
	"home.quick": "빠른 대전",
	"home.resume": "경기로 돌아가기",
	"home.return": "방으로 돌아가기",
	"home.against": "상대: {name}",
	"home.room": "{code} 방에 자리가 있습니다",
	"home.games": "게임 고르기",
	"home.games.about": "친구, 낯선 상대, 봇과 함께",
	"home.daily.new": "1분, 모두에게 같은 보드",
	"home.daily.due": "새 보드! 연속 {streak}일",
	"home.daily.played": "오늘 {today} · 최고 {best} · 연속 {streak}일",
	"home.code": "코드 입력",
	"home.file": "리플레이 파일 열기",
	"home.you": "내 프로필",
	"home.done": "완료",
	"home.record": "내 레이팅과 경기",
	"home.party.back": "파티로 돌아가기",
	"home.journey.new": "혼자 즐기며 별을 모으는 레벨",
	"home.journey.stars": "별 {stars}개 · 통과한 레벨 {levels}개",
	"home.journey.begun": "하던 레벨이 기다리고 있어요",
	"home.forget": "내 기록 지우기",
};

export default words;
