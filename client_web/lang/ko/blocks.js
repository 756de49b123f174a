// The words of blocks mode, in Korean.

export default {
	"blocks.next": "다음",
	"blocks.topped": "꼭대기까지 찼습니다",
	"blocks.left": "왼쪽",
	"blocks.right": "오른쪽",
	"blocks.down": "아래",
	"blocks.turn": "회전",
	"blocks.drop": "바로 내리기",
	"blocks.back": "반대로 회전",
	"blocks.hold": "보관",
	"blocks.held": "보관",
	"blocks.none": "없음",
};
