// The words of the first screen, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"lobby.quick": "빠른 대전",
	"lobby.code": "방 코드",
	"lobby.join": "참가",
	"lobby.host": "다른 두 사람의 대전 열기",
	"lobby.live": "진행 중인 대전",
	"lobby.empty": "지금은 공개 대전이 없습니다. 빠른 대전을 먼저 시작해 보세요.",
	"lobby.waiting": "{first} 님이 대기 중",
	"lobby.presets": "게임 고르기",
	"about.classic": "목표 점수까지 경주",
	"about.blitz": "숨 가쁜 1분",
	"about.thinker": "20수, 천천히",
	"about.oldschool": "막히면 끝",
	"about.heart": "뾰족한 끝까지",
	"about.ring": "가운데 구멍 조심",
	"about.hourglass": "좁은 길목",
	"about.windows": "구멍 네 개",
	"about.steps": "모두 없애는 퍼즐",
	"about.pyramid": "순서가 중요",
	"about.vault": "하나도 남김없이",
	"about.collapse": "큰 무리 터뜨리기",
	"about.blocks": "줄 채우기",
};

export default words;
