package org.vicinity.launcher;

import java.io.IOException;

/** A server or service that the launcher keeps running. */
interface Program {
    /** Runs a command to its end under the program's name, and throws if it fails. */
    interface Steps {
        void run(Invocation step) throws IOException, InterruptedException;
    }

    String name();

    /** Called once for each start of the fleet. Gives the command that starts, and restarts, the program. */
    Invocation prepare(Steps steps) throws IOException, InterruptedException;

    /** Answers within a few seconds. An exception means no. */
    boolean isReady(Pid pid) throws IOException;
}
