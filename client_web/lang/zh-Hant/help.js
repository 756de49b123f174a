// The words of "How to play", in Traditional Chinese. Translated by a model.

/** @type {Words} */
const words = {
	"help.race": "雙方從相同的棋盤開始。先達到目標分數，或在時間結束時領先，即可獲勝。",
	"help.swap": "交換相鄰的寶石，連成三個。連鎖越長，得分越高。",
	"help.row": "橫向四連產生，消除所在的一橫排。",
	"help.column": "直向四連產生，消除所在的一直排。",
	"help.bomb": "連成 L 形或 T 形產生，消除周圍的寶石。",
	"help.rainbow": "五連產生。與寶石交換，消除該顏色的所有寶石。",
	"help.combo": "交換兩顆特殊寶石，威力更大。",
	"help.collapse": "點擊三個或更多相連的同色寶石。越大得分越多，但步數有限。",
	"help.blocks": "操控落下的方塊，填滿整列。一次消多列得分更高。堆到頂就結束。",
	"keys.swap": "鍵盤：方向鍵移動，空白鍵選取寶石，再按方向鍵交換。",
	"keys.collapse": "鍵盤：方向鍵移動，空白鍵消除。",
	"keys.blocks": "鍵盤：← → 移動，↑ 或 X 旋轉，Z 反向旋轉，↓ 加速落下，空白鍵直接落下。",
};

export default words;
