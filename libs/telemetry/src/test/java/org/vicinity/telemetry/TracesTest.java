package org.vicinity.telemetry;

import static org.assertj.core.api.Assertions.assertThat;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.context.Scope;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

class TracesTest {
    private final Traces traces = new Traces("test", "");

    @Test
    void withNoCollectorATraceStillHasAnIdThatEventsAndLogLinesCarry() {
        Span span = traces.start("write", SpanKind.SERVER, "not a traceparent");
        String id = span.getSpanContext().getTraceId();

        Scope scope = Traces.enter(span);
        try (scope) {
            assertThat(Traces.about("any")).contains(id);
            assertThat(MDC.get("trace.id")).isEqualTo(id);
        }

        assertThat(Traces.about("any")).isNull();
        assertThat(MDC.get("trace.id")).isNull();
    }

    @Test
    void inABatchEachIdKeepsItsOwnTrace() {
        Span one = traces.start("apply", SpanKind.CONSUMER, null);
        Span other = traces.start("apply", SpanKind.CONSUMER, null);

        Scope scope = Traces.enterBatch(Map.of("one", one, "other", other));
        try (scope) {
            assertThat(Stream.of("one", "other", "untraced").map(Traces::about))
                    .containsExactly(Traces.header(one), Traces.header(other), null)
                    .doesNotHaveDuplicates();
        }
    }
}
