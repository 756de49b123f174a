// The words of signing in, in Traditional Chinese.

/** @type {Words} */
export default {
	"login.title": "登入",
	"login.where": "請從你擁有帳號的網站開啟遊戲。",
	"login.without": "不登入直接玩",
};
