package org.vicinity.insights.searches;

/** What is known of one place and term. */
record TermSum(long appearances, long views, long searchers) {
    TermSum plus(TermSum more) {
        return new TermSum(appearances + more.appearances, views + more.views, searchers | more.searchers);
    }
}
