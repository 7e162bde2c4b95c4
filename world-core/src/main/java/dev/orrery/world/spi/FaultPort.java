package dev.orrery.world.spi;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/**
 * Collects what user code throws, so that an operation can finish first. Injectable in the world's
 * scope.
 *
 * <pre>{@code
 * int mark = faults.mark();
 * try { hook.onAdd(id, value); } catch (Throwable thrown) { faults.report("hook", id, null, thrown); }
 * faults.throwSince(mark);
 * }</pre>
 */
public interface FaultPort {
  /**
   * Begins an operation that must finish even if user code throws. Pass the result to {@link
   * #throwSince}.
   */
  int mark();

  /** Notes that user code threw. The id is 0, and the component null, if there is none to name. */
  void report(String where, long id, @Nullable Component component, Throwable cause);

  /** Throws what was reported since the mark and not dealt with by the error handler. */
  void throwSince(int mark);

  /**
   * Begins a call that user code can cause again from inside it, such as a send. Follow it with
   * {@link #exitCall}, also if it throws.
   *
   * @param problem the error for an endless chain, with {@code %s} for the subject and {@code %d}
   *     for the depth
   * @throws IllegalStateException if the chain is about to use up the stack
   */
  void enterCall(String problem, Class<?> subject);

  /** Ends what {@link #enterCall} began. Report the call's exception before this. */
  void exitCall();
}
