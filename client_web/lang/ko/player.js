// The words of who a tab plays as, in Korean. Translated by a model.

/** @type {Words} */
const words = {
	"second.title": "다른 탭에서도 기다리고 있어요",
	"second.about":
		"모든 탭은 같은 플레이어입니다. 다른 자리에 앉으려면 이 탭을 닫을 때까지 게스트로 플레이하세요.",
	"second.accept": "두 번째 플레이어로 하기",
	"second.decline": "이대로 계속 기다리기",
	"guest.title": "게스트: 두 번째 플레이어",
	"guest.switch": "돌아가기",
	"guest.about":
		"게스트는 이 탭에만 있습니다. 탭을 닫거나 원래 플레이어로 돌아가면 이름, 레이팅, 경기 기록이 사라집니다.",
	"guest.racing": "게스트의 경기가 진행 중이며, 다시 들어갈 수 없게 됩니다.",
	"guest.end": "원래 플레이어로 돌아가기",
};

export default words;
