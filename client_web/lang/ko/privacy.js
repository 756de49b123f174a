// The words of reporting a name and of being forgotten, in Korean.

/** @type {Words} */
export default {
	"privacy.ok": "확인",
	"privacy.offline": "연결이 없습니다. 다시 시도해 주세요.",
	"report.about": "사이트 운영자가 이 이름을 확인합니다. 해당 플레이어에게는 알리지 않습니다.",
	"report.name": "어떤 이름인가요?",
	"report.send": "신고",
	"report.thanks": "감사합니다. 신고가 접수되었습니다.",
	"report.gone": "이 서버에는 그 플레이어의 기록이 없습니다.",
	"forget.title": "기록을 영구히 지울까요?",
	"forget.about": "이름, 레이팅, 별, 연속 기록이 지워집니다. 되돌릴 수 없습니다.",
	"forget.remains": "리플레이에는 이름 없이 수만 남습니다. 진행 중인 경기는 기권 처리됩니다.",
	"forget.no": "그대로 두기",
	"forget.yes": "네, 지웁니다",
	"forgotten.title": "기록을 지우고 있습니다",
	"forgotten.about":
		"서버에서 이름과 기록을 지우고 있습니다. 이 브라우저는 새 플레이어로 다시 시작합니다.",
};
