package org.vicinity.search.cells;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.Candidate;
import org.vicinity.search.rules.Filters;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Order;
import org.vicinity.search.rules.Rank;
import org.vicinity.search.rules.Search;
import org.vicinity.search.rules.Shortlist;
import org.vicinity.searchindex.text.TextQuery;

/** One search through cells. */
final class Hunt implements Seeker {
    private final Search search;
    private final Shortlist shortlist;
    private final Reach reach;
    private final Vector origin;
    private final long traits;
    private final @Nullable Phrase phrase;
    private final double bestBonus;

    Hunt(Search search, @Nullable Rank after, int wanted) {
        TextQuery text = search.filters().text();
        this.search = search;
        this.shortlist = new Shortlist(search, after, wanted);
        this.reach = new Reach(search);
        this.origin = Vector.of(search.area().centre());
        this.traits = Traits.of(search.filters().categories());
        this.phrase = text == null ? null : new Phrase(text, search.order() == Order.RELEVANCE);
        this.bestBonus = phrase == null ? 0 : phrase.bestBonus();
    }

    List<Match> matches() {
        return shortlist.matches();
    }

    @Override
    public Vector origin() {
        return origin;
    }

    @Override
    public boolean reaches(double distanceM, float merit) {
        return reach.covers(distanceM, merit + bestBonus);
    }

    /** Stops at the first place whose rating is too low for anywhere in the block. */
    @Override
    public void visit(Block block) {
        Phrase.InBlock words = phrase == null ? null : phrase.in(block);
        if (words != null && words.rulesOutAll()) {
            return;
        }
        double nearestM = block.leastDistanceM(origin);
        Filters filters = search.filters();
        int leastTenths = filters.minRatingTenths();
        for (int i = 0; i < block.size(); i++) {
            if ((traits != 0 && (block.traits(i) & traits) == 0) || block.ratingTenths(i) < leastTenths) {
                continue;
            }
            if (!reaches(nearestM, block.merit(i))) {
                return;
            }
            if (words != null && !words.mayMatch(i)) {
                continue;
            }
            double merit = block.merit(i) + (words == null ? 0 : words.bonus(i));
            if (reach.covers(block.leastDistanceM(i, origin), merit)
                    && (!filters.onlyOpen() || block.isOpen(i, filters.at()))
                    && filters.describes(block.place(i).card())) {
                offer(block.place(i), words == null ? 1 : words.textMatch(i));
            }
        }
    }

    private void offer(Candidate place, double textMatch) {
        if (textMatch > 0 && shortlist.consider(place, textMatch)) {
            reach.narrowTo(shortlist.cutOff());
        }
    }
}
