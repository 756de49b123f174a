// The words of an invitation, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"invite.from": "{name} 님이 대결에 초대했습니다",
	"invite.fight": "{name} 님이 결투를 신청했습니다",
	"invite.open": "자리가 준비되어 있습니다",
	"invite.challenge": "{name} 님의 도전장",
	"invite.beat": "같은 보석으로 넘어야 할 점수",
	"invite.dead": "더 이상 쓸 수 없는 링크입니다",
	"invite.no_match": "이 링크의 경기를 찾을 수 없습니다.",
	"invite.early": "아직 도전할 점수가 없습니다",
	"invite.unfinished": "경기가 끝나지 않아 아직 고스트가 없습니다.",
	"invite.code": "코드 입력",
};

export default words;
