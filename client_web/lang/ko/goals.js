// The words of goals, in Korean.

/** @type {Words} */
export default {
	"goals.title": "목표",
	"goals.all": "목표: {goals}",
	"goals.comma": ", ",
	"goals.collect": "{gem} ×{count}",
	"goals.do.ice": "얼음 모두 깨기",
	"goals.do.stones": "돌과 상자 모두 부수기",
	"goals.do.keys": "열쇠를 바닥까지 내리기",
	"goals.do.empty": "보드 비우기",
	"goals.name.ice": "얼음",
	"goals.name.stones": "돌과 상자",
	"goals.name.keys": "열쇠",
	"goals.name.empty": "비울 칸",
	"goals.left": "{goal}: {count}개 남음",
	"goals.done": "{goal}: 완료",
	"goals.met": "목표 달성!",
	"goals.race": "먼저 목표 달성",
};
