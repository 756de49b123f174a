// The words of following the best match, in Korean.

/** @type {Words} */
export default {
	"tv.back": "모든 경기",
	"tv.next": "다음 경기의 주인공이 되어 보세요",
	"tv.waiting": "공개 경기가 시작되면 여기에 나옵니다.",
	"tv.scan": "스캔하고 플레이",
	"tv.qr": "게임 주소의 QR 코드",
	"tv.own": "내 경기가 아직 진행 중입니다",
	"tv.return": "경기로 돌아가기",
};
