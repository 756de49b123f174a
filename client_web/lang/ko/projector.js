// The words of a party's projector, in Korean.

/** @type {Words} */
export default {
	"projector.qr": "이 파티의 QR 코드",
	"projector.door.open": "스캔하거나 접속하세요",
	"projector.door.locked": "새 참가는 마감됐어요",
	"projector.door.ended": "스캔해서 결과 보기",
	"projector.local": "다른 기기에서는 이 주소에 접속할 수 없어요.",
	"projector.missing": "이 코드의 파티가 없어요.",
	"projector.empty": "누가 가장 먼저 들어올까요?",
	"projector.edit": "이름 바꾸기 또는 내보내기",
	"projector.soon": "곧 다음 경기가 시작돼요",
	"projector.tables": "테이블",
	"projector.next": "다음: {round}",
	"projector.paused": "일시 정지",
	"projector.deserted": "참가자가 돌아오기를 기다리는 중",
	"projector.closing": "마지막 경기",
	"projector.unplayed": "경기 없이 끝났어요.",
};
