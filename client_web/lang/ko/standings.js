// The words of the ratings screen, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"leaders.title": "순위표",
	"leaders.rank": "순위",
	"leaders.player": "플레이어",
	"leaders.rating": "레이팅",
	"leaders.games": "경기",
	"leaders.empty": "아직 아무도 없습니다. 1위 자리가 비어 있어요.",
	"leaders.failed": "순위표를 불러오지 못했습니다.",
	"leaders.play": "레이팅 경기 하기",
	"leaders.rules":
		"사람끼리의 빠른 대전만 레이팅에 반영되며, 5경기를 치러야 순위에 오릅니다. 플레이어는 얼마든지 새로 만들 수 있어 조작이 가능하니 재미로만 봐 주세요.",
	"recent.games": "{games}경기",
	"recent.title": "최근 경기",
	"recent.empty": "경기를 하면 여기에 표시됩니다.",
	"recent.won": "승",
	"recent.lost": "패",
	"recent.drawn": "무",
	"recent.replay": "리플레이",
	"recent.ghost": "내 고스트",
	"carry.title": "다른 기기에서 플레이",
	"carry.about": "링크나 코드로 이름, 레이팅, 경기 기록을 가져갈 수 있습니다.",
	"carry.show": "내 링크와 코드 보기",
	"carry.secret": "비밀로 하세요. 이것을 가진 사람은 누구나 내 계정으로 플레이할 수 있습니다.",
	"carry.link": "내 비밀 링크",
	"carry.code": "내 비밀 코드",
	"carry.paste": "코드 붙여넣기",
	"carry.use": "사용",
	"carry.malformed": "플레이어 코드가 아닙니다. 잘렸을 수 있으니 전체를 다시 복사하세요.",
	"carry.same": "이미 이 플레이어입니다.",
	"carry.ask": "이 기기에서 {name} 님으로 플레이할까요?",
	"carry.nameless": "이 기기에서 이 플레이어로 플레이할까요?",
	"carry.loss":
		"이 기기의 현재 플레이어가 교체됩니다. 그 플레이어의 코드가 없으면 레이팅과 경기 기록을 되찾을 수 없습니다.",
	"carry.replace": "플레이어 교체",
};

export default words;
