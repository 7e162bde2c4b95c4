package dev.orrery.pit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.help.PitHelpError;
import org.pitest.testapi.AbstractTestUnit;
import org.pitest.testapi.Configuration;
import org.pitest.testapi.Description;
import org.pitest.testapi.ResultCollector;
import org.pitest.testapi.TestGroupConfig;
import org.pitest.testapi.TestPluginFactory;
import org.pitest.testapi.TestSuiteFinder;
import org.pitest.testapi.TestUnit;
import org.pitest.testapi.TestUnitFinder;

/**
 * Lets PIT run JUnit Jupiter tests, which it finds by reflection. PIT's own plugin finds tests by
 * running them, in each of the hundreds of JVMs that PIT starts, and here that takes hours.
 *
 * <p>PIT's {@code excludedGroups} are taken as the names of test methods to leave out.
 */
public final class JupiterPlugin implements TestPluginFactory {
  @Override
  public String name() {
    return "jupiter";
  }

  @Override
  public String description() {
    return "JUnit Jupiter, with discovery by reflection";
  }

  @Override
  public Configuration createTestFrameworkConfiguration(
      TestGroupConfig groups,
      ClassByteArraySource source,
      Collection<String> excludedRunners,
      Collection<String> includedMethods) {
    Launcher launcher =
        LauncherFactory.create(
            LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build());
    launcher.execute(request(DiscoverySelectors.selectClass(WarmUp.class)));
    return new Jupiter(launcher, groups.getExcludedGroups());
  }

  private static LauncherDiscoveryRequest request(DiscoverySelector selector) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selector)
        .enableImplicitConfigurationParameters(false)
        .build();
  }

  /** Loads the libraries, so that a JVM's first test is not taken for a mutant's endless loop. */
  static final class WarmUp {
    @Test
    void anInjectorKnowsItself() {
      Injector injector = Guice.createInjector();
      assertThat(List.of(injector.getInstance(Injector.class))).containsExactly(injector);
    }
  }

  private record Jupiter(Launcher launcher, List<String> excluded) implements Configuration {
    @Override
    public TestUnitFinder testUnitFinder() {
      return (type, listener) ->
          Stream.of(type.getDeclaredMethods())
              .filter(method -> isTest(method) && !excluded.contains(method.getName()))
              .sorted(Comparator.comparing(Method::getName))
              .<TestUnit>map(method -> new TestMethod(launcher, method))
              .toList();
    }

    @Override
    public TestSuiteFinder testSuiteFinder() {
      return type -> List.of();
    }

    @Override
    public Optional<PitHelpError> verifyEnvironment() {
      return Optional.empty();
    }

    private static boolean isTest(Method method) {
      return AnnotationSupport.isAnnotated(method, Test.class)
          || AnnotationSupport.isAnnotated(method, TestTemplate.class);
    }
  }

  /** One test, or all cases of a parameterized one. */
  private static final class TestMethod extends AbstractTestUnit {
    private final Launcher launcher;
    private final Method method;

    TestMethod(Launcher launcher, Method method) {
      super(new Description(method.getName(), method.getDeclaringClass()));
      this.launcher = launcher;
      this.method = method;
    }

    @Override
    public void execute(ResultCollector results) {
      List<Throwable> failures = new ArrayList<>();
      results.notifyStart(getDescription());
      try {
        launcher.execute(
            request(DiscoverySelectors.selectMethod(method.getDeclaringClass(), method)),
            new TestExecutionListener() {
              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                  failures.add(result.getThrowable().orElseGet(AssertionError::new));
                }
              }
            });
      } catch (OutOfMemoryError passedOnByJunit) {
        failures.add(passedOnByJunit);
      }
      if (failures.isEmpty()) {
        results.notifyEnd(getDescription());
      } else {
        results.notifyEnd(getDescription(), failures.get(0));
      }
    }
  }
}
