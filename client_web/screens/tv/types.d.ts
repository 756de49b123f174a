// What the view that follows the best match chooses among.

interface Contender extends Server.Listing {
	/** When its scores were first seen as they are now, by the page's clock. */
	scoredAt: number;
}
