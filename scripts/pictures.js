// Paints the pictures of scripts/pictures.py. It runs in the page, whose own art it uses.

async () => {
	const { createPen, paintGem, polygon, spread } = await import("./ui/art/sprites.js");
	const NIGHT = "#150f38";

	/** A dark ground, cut into diamonds that are brighter near the middle. Flat colours pack well. */
	function ground(width, height, step) {
		const pen = createPen(width, height);
		pen.fillStyle = NIGHT;
		pen.fillRect(0, 0, width, height);
		for (let row = -12; row <= 12; row++) {
			for (let column = -12 + (row & 1); column <= 12; column += 2) {
				const [x, y] = [width / 2 + column * step, height / 2 + row * step];
				const glow = Math.max(0, 1 - Math.hypot(column / width, row / height) * step * 1.5);
				const diamond = [[x, y - step], [x + step, y], [x, y + step], [x - step, y]];
				polygon(pen, diamond, `rgb(112 48 224 / ${glow * (row & 1 ? 0.8 : 0.95)})`);
			}
		}
		return pen;
	}

	function place(pen, gem, x, y, size, turn = 0) {
		pen.save();
		pen.translate(x, y);
		pen.rotate(turn);
		pen.drawImage(paintGem(gem, Math.round(size)), -size / 2, -size / 2);
		pen.restore();
	}

	/** `share` is how much of the width the gem takes, and `round` the radius of the corners. */
	function icon(size, share, round = 0) {
		const pen = ground(size, size, size / 8);
		place(pen, "5", size / 2, size * 0.51, size * share);
		Object.assign(pen, { globalCompositeOperation: "destination-in", fillStyle: NIGHT });
		pen.beginPath();
		pen.roundRect(0, 0, size, size, size * round);
		pen.fill();
		return pen;
	}

	/** Some apps show only a square from the middle, so the name fits in that. */
	function preview() {
		const pen = ground(1200, 630, 75);
		for (const [i, gem] of [..."1235467"].entries()) {
			const out = i - 3;
			place(pen, gem, 600 + out * 158, 185 + 11 * out ** 2, out ? 150 : 205, out * 0.09);
		}
		Object.assign(pen, { textAlign: "center", lineJoin: "round", lineWidth: 22 });
		pen.font = "900 124px system-ui, sans-serif";
		pen.strokeStyle = "#1b1140";
		pen.strokeText("gemrace", 600, 395, 600);
		pen.fillStyle = spread(pen.createLinearGradient(0, 320, 0, 420), "#fff3c4", "#ffc53d", "#ff8a3d");
		pen.fillText("gemrace", 600, 395, 600);

		const bar = (colour, ...box) => {
			pen.beginPath();
			pen.roundRect(...box);
			pen.fillStyle = colour;
			pen.fill();
		};
		bar("#0b0820", 200, 470, 800, 100, 26);
		bar("#4fd1ff", 220, 488, 520, 26, 13);
		bar("#ffc53d", 220, 526, 640, 26, 13);
		for (let row = 0; row < 5; row++) {
			for (let column = row % 2; column < 3; column += 2) {
				bar("#fff", 920 + 20 * column, 470 + 20 * row, 20, 20, 0);
			}
		}
		return pen;
	}

	const pens = {
		preview: preview(),
		"icon-192": icon(192, 0.86, 0.22),
		"icon-512": icon(512, 0.86, 0.22),
		// A launcher may cut away all but a circle of four fifths of the width.
		"maskable-512": icon(512, 0.7),
		"apple-180": icon(180, 0.82),
	};
	return Object.entries(pens).map(([name, pen]) => [name, pen.canvas.toDataURL()]);
};
