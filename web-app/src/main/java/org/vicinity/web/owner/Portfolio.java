package org.vicinity.web.owner;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.vicinity.web.api.Api;
import org.vicinity.web.api.Business;
import org.vicinity.web.api.Edit;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Owned;

/** An owner's businesses with their latest edits, and the claims that have not made them an owner. */
public record Portfolio(List<Holding> holdings, List<Bid> bids) {
    private static final int EDITS = 5;

    public record Holding(Business business, List<Edit> edits) {}

    public record Bid(Business business, Owned.Claim claim) {}

    /** Every edit that waits is shown, however old. */
    static Portfolio of(Api api) {
        Owned owned = api.get(Owned.LINK, Owned.class);
        List<Holding> holdings = new ArrayList<>();
        for (Business business : owned.businesses()) {
            List<Edit> edits = Edit.mine(api, business.id());
            holdings.add(new Holding(
                    business,
                    Stream.concat(
                                    edits.stream().filter(Edit::waits),
                                    edits.stream().filter(edit -> !edit.waits()).limit(EDITS))
                            .toList()));
        }
        return new Portfolio(
                holdings,
                owned.claims().stream()
                        .filter(claim -> !owned.includes(claim.businessId()))
                        .flatMap(claim -> api
                                .find(Link.to("/v1/businesses/{}", claim.businessId()), Business.class)
                                .map(business -> new Bid(business, claim))
                                .stream())
                        .toList());
    }
}
