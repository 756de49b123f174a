// The words of choosing a game and an opponent, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"play.what": "게임 고르기",
	"play.whom": "누구와 할까요?",
	"play.back": "게임 목록으로",
	"play.resume": "경기로 돌아가기",
	"play.twists": "색다른 게임",
	"play.custom": "규칙을 정하고 보드를 그리세요",
	"play.quick": "빠른 대전",
	"play.quick.about": "접속 중인 상대와 레이팅 대전",
	"play.friend": "친구 초대",
	"play.friend.about": "링크를 보내거나 코드를 보여 주세요",
	"play.host": "두 사람의 대전 열기",
	"play.host.about": "두 사람이 겨루고 나는 관전",
	"about.blitz": "1분 안에 더 많이 득점하세요.",
	"about.thinker": "20수 안에 더 많이 득점하세요.",
	"about.oldschool": "특수 보석 없음. 막히면 끝.",
	"about.heart": "하트 위에서 셋을 맞추세요.",
	"about.ring": "구멍 둘레에서 셋을 맞추세요.",
	"about.hourglass": "좁은 길목에서 셋을 맞추세요.",
	"about.windows": "네 구멍 사이에서 셋을 맞추세요.",
	"about.steps": "계단을 비우세요. 새 보석은 없습니다.",
	"about.pyramid": "알맞은 순서로 무리를 없애세요.",
	"about.vault": "여섯 색을 하나도 남김없이.",
};

export default words;
