package org.vicinity.web.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record Photo(String id, String url, String thumbUrl, String largeUrl) {
    public record Gallery(List<Photo> photos, @Nullable String nextCursor) {}
}
