package org.vicinity.review.photo;

import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.review.photo.persistence.PhotoRepository;

/**
 * Finishes interrupted or refused deletes in a versioned object-store bucket. The versions of a photo that still exists
 * are kept, so that the operator can undo a delete that Vicinity did not make.
 */
@Component
final class DeletedPhotoVersionSweep {
    private final PhotoStore store;
    private final PhotoRepository photos;

    DeletedPhotoVersionSweep(PhotoStore store, PhotoRepository photos) {
        this.store = store;
        this.photos = photos;
    }

    @Scheduled(initialDelay = 15, fixedDelay = 6 * 3600, timeUnit = TimeUnit.SECONDS)
    void run() {
        RecurringWork.run(() -> store.purgeDeleted(id -> photos.find(id).isEmpty()));
    }
}
