// The words of a race and its boards, in Traditional Chinese.

/** @type {Words} */
export default {
	"race.beat": "要超越的分數",
	"race.finished": "已完成，得分 {score}",
	"fight.goal": "擊倒對手獲勝",
	"move.paused": "正在重新連線…稍後即可繼續操作。",
	"move.kept": "正在重新連線…你的這一步已保留。",
	"move.lost": "你的最後一步未能及時送達伺服器。",
	"solo.left": "剩餘步數",
	"solo.made": "已走步數",
	"solo.stars": "星星：{count}/3。兩星限 {two} 步，三星限 {three} 步。",
	"solo.ended": "遊戲結束",
};
