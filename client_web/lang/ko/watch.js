// The words of the list of matches to watch, in Korean.

/** @type {Words} */
export default {
	"watch.live": "진행 중인 경기",
	"watch.recent": "최근 경기",
	"watch.empty": "지금은 경기가 없습니다",
	"watch.first": "경기를 시작하면 다른 사람들이 여기서 관전할 수 있어요.",
	"watch.play": "상대 찾기",
	"watch.tv": "gemrace TV",
	"watch.tv.about": "언제나 최고의 경기를 중계",
	"watch.file": "리플레이 파일 열기",
	"watch.file.about": "어느 서버의 파일이든",
	"watch.rated": "레이팅전",
	"watch.free": "상대를 기다리는 중",
	"watch.winner": "승자",
	"watch.go.watch": "관전",
	"watch.go.join": "참가",
	"watch.go.replay": "리플레이",
	"watch.parties": "파티와 아레나",
	"watch.party.on": "진행 중",
	"watch.party.soon": "진행자의 시작을 기다리는 중",
	"watch.party.at": "시작: {time}",
};
