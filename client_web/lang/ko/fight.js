// The words of a fight, in Korean.

/** @type {Words} */
export default {
	"fight.start": "대결 시작!",
	"fight.sign": "KO",
	"fight.knockout": "녹아웃!",
	"fight.danger": "위험",
	"fight.endangered": "위험해요!",
	"fight.reeling": "{name} 위기!",
	"fight.parried": "{count}개 방어!",
	"fight.pieces": "{pieces}수 뒤",
	"meter.stones": "돌 {limit}개 중 {filled}개. 대기 {count}개. 다음 수 뒤에 {next}개가 떨어져요.",
	"meter.rows": "높이 {limit}줄 중 {filled}줄. 대기 {count}줄. 이 조각 뒤에 {next}줄이 올라와요.",
	"sent.stones": "돌 {count}개를 던졌어요.",
	"sent.rows": "{count}줄을 보냈어요.",
	"incoming.stones": "돌 {count}개가 날아와요.",
	"incoming.rows": "{count}줄이 오고 있어요.",
	"landed.stones": "돌이 떨어졌어요. {limit}개 중 {filled}개예요.",
	"landed.rows": "줄이 올라왔어요. 높이는 {limit}줄 중 {filled}줄이에요.",
	"loads.stones": "돌 {first} : {second}",
	"loads.rows": "회색 줄 {first} : {second}",
	"throw.rows": "두 줄 이상을 한 번에 지워 공격하세요.",
	"parry.stones": "빨간 칸의 돌은 내 수 뒤에 떨어져요. 4개 이상 지워 막으세요.",
	"parry.rows": "줄이 와요! 두 줄 이상 한 번에 지워 막으세요.",
	"break.stones": "돌 옆에서 맞추면 돌이 깨져요. 돌 20개면 KO예요.",
	"break.rows": "회색 줄의 빈칸을 채우면 지워져요.",
};
