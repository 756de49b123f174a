// The words of signing in, in Korean.

/** @type {Words} */
export default {
	"login.title": "로그인",
	"login.where": "계정이 있는 사이트에서 게임을 여세요.",
	"login.without": "로그인 없이 플레이",
};
