// The words of the projector's buttons and the host's controls, in Korean.

/** @type {Words} */
export default {
	"desk.title": "진행자 설정",
	"desk.full": "전체 화면",
	"desk.start": "시작",
	"desk.resume": "계속하기",
	"desk.again": "한 번 더",
	"desk.join": "나도 참가",
	"desk.results": "전체 결과",
	"desk.link": "파티 링크",
	"desk.locked": "새 참가 막기",
	"desk.made_up": "자동 생성 이름만 사용",
	"desk.paused": "이번 경기 뒤 일시 정지",
	"desk.final": "상위 두 명의 결승",
	"desk.cancel": "취소",
	"desk.end": "일찍 끝내기",
	"desk.end.ask": "지금 파티를 끝낼까요?",
	"desk.end.effect": "진행 중인 경기는 앞선 사람이 이기고, 시상대가 나와요.",
	"desk.end.yes": "네, 끝낼게요",
	"desk.find": "이름을 바꾸거나 내보낼 참가자 찾기",
	"desk.name": "이름(비우면 자동 생성)",
	"desk.rename": "이름 바꾸기",
	"desk.remove": "내보내기",
	"desk.remove.ask": "{name} 님을 내보낼까요?",
	"desk.remove.effect": "순위에서 빠지고, 같은 참가자로는 돌아올 수 없어요.",
	"desk.remove.yes": "네, 내보낼게요",
};
