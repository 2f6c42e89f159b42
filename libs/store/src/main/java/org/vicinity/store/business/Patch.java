package org.vicinity.store.business;

import java.util.Set;
import org.vicinity.places.Listing;

/** What a request would change. It is applied under the business's lock, so two edits to different fields both stand. */
public interface Patch {
    /** The fields that it names, whether or not their values differ. */
    Set<ListingField> named();

    Listing applyTo(Listing current);
}
