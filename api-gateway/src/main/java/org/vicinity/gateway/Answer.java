package org.vicinity.gateway;

import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;

/** A service's whole answer. Its body is on the heap, so nothing has to be released if the client has left. */
@SuppressWarnings("ArrayRecordComponent")
record Answer(HttpResponseStatus status, HttpHeaders headers, byte[] body) {
    static Answer of(FullHttpResponse response) {
        HttpHeaders headers =
                response.headers().remove(HttpHeaderNames.CONNECTION).remove("keep-alive");
        if (response.status().equals(HttpResponseStatus.NOT_MODIFIED)) {
            headers.remove(HttpHeaderNames.CONTENT_LENGTH);
        }
        return new Answer(
                HttpResponseStatus.valueOf(response.status().code()),
                headers,
                ByteBufUtil.getBytes(response.content()));
    }
}
