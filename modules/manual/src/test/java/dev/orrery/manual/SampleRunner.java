package dev.orrery.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** The main class of the JVM in which a page's samples run, and the checks that they call. */
public final class SampleRunner {
  static final String WITH_TESTS = "--with-tests";

  // Static because System.out is; this JVM runs one page and ends.
  private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

  /** The loose statements of one block. */
  public interface Step {
    void run() throws Throwable;
  }

  private SampleRunner() {}

  public static void main(String[] args) {
    System.setOut(new PrintStream(PRINTED, true, UTF_8));
    try {
      Class.forName(SampleProgram.PACKAGE + "." + SampleProgram.SCRIPT)
          .asSubclass(Step.class)
          .getConstructor()
          .newInstance()
          .run();
      if (List.of(args).contains(WITH_TESTS)) {
        runTests();
      }
    } catch (Throwable failure) {
      System.err.print(Throwables.getStackTraceAsString(failure));
      System.exit(1);
    }
    // A sample need not stop the threads that it starts.
    System.exit(0);
  }

  private static void runTests() throws Throwable {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectPackage(SampleProgram.PACKAGE))
                .build(),
            listener);
    List<TestExecutionSummary.Failure> failures = listener.getSummary().getFailures();
    if (!failures.isEmpty()) {
      throw failures.get(0).getException();
    }
  }

  public static void forgetPrinted() {
    PRINTED.reset();
  }

  public static void mustHavePrinted(String expected) {
    String printed = PRINTED.toString(UTF_8);
    if (!lines(printed).equals(lines(expected))) {
      throw new AssertionError(
          "The sample printed:\n" + printed + "but the page says:\n" + expected);
    }
  }

  private static List<String> lines(String text) {
    return text.stripTrailing().lines().map(String::stripTrailing).toList();
  }

  public static void mustThrow(String text, Step step) {
    try {
      step.run();
    } catch (Throwable thrown) {
      if (Throwables.getCausalChain(thrown).stream().anyMatch(t -> t.toString().contains(text))) {
        return;
      }
      throw new AssertionError("The sample threw, but without \"" + text + "\".", thrown);
    }
    throw new AssertionError("The sample did not throw.");
  }
}
