package dev.orrery.world.internal.base;

import dev.orrery.world.spi.UserClass;
import org.jspecify.annotations.Nullable;

/**
 * Stops endless recursion of handlers, hooks or listeners that keep triggering each other.
 *
 * <p>A chain may be as deep as the stack allows. It is stopped a little before that, since a {@link
 * StackOverflowError} could strike half-way through a change of the world. Once it is stopped,
 * every call in it fails, or each would go on to its next receiver and the work would double at
 * each level.
 */
final class CallChain {
  private static final int UNCHECKED_DEPTH = 32;
  private static final int CHECK_INTERVAL = 8;
  private static final int MAX_DEPTH = 100_000;
  private static final int RESERVED_FRAMES = 3072;

  private int depth;
  private @Nullable EndlessChain abort;

  // The depth from which calls are checked; 0 after an abort.
  private int checkFrom = UNCHECKED_DEPTH;

  void enter(String problem, Class<?> subject) {
    if (depth++ >= checkFrom) {
      check(problem, subject);
    }
  }

  void exit() {
    depth--;
  }

  boolean isNested() {
    return depth > 1;
  }

  boolean isAborted() {
    return abort != null;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isAbortedBy(Throwable thrown) {
    return depth > 0 && thrown == abort;
  }

  private void check(String problem, Class<?> subject) {
    if (depth == 1) {
      abort = null;
      checkFrom = UNCHECKED_DEPTH;
    } else if (abort == null
        && depth % CHECK_INTERVAL == 0
        && (depth >= MAX_DEPTH || !hasStackLeft())) {
      abort = new EndlessChain(problem, subject, depth);
      checkFrom = 0;
    }
    if (abort != null) {
      throw abort;
    }
  }

  private static boolean hasStackLeft() {
    try {
      return descend(RESERVED_FRAMES) == RESERVED_FRAMES;
    } catch (StackOverflowError full) {
      return false;
    }
  }

  private static int descend(int frames) {
    return frames == 0 ? 0 : descend(frames - 1) + 1;
  }

  /** Formats its message only when asked, since the stack is nearly full when it is thrown. */
  @SuppressWarnings("OverrideThrowableToString")
  private static final class EndlessChain extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final String problem;
    private final Class<?> subject;
    private final int depth;

    EndlessChain(String problem, Class<?> subject, int depth) {
      this.problem = problem;
      this.subject = subject;
      this.depth = depth;
    }

    @Override
    public String getMessage() {
      return problem.formatted(UserClass.behind(subject).getName(), depth);
    }
  }
}
