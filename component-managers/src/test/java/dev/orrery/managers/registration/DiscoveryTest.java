package dev.orrery.managers.registration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.Component;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Discovery over registrations that are written out here as the processor would write them. */
class DiscoveryTest {

  @ManagedComponent
  static final class Lamp extends Component {}

  @ManagedComponent
  static final class Orphan extends Component {}

  static final class NoLongerAnnotated extends Component {}

  public static final class LampRegistrations extends Registrations {
    public LampRegistrations() {
      super(Lamp.class);
    }

    @Override
    protected void register(ComponentBinder components, WorldBinder world) {
      components.noUpdate(Lamp.class);
    }
  }

  @TempDir Path jar;

  private void write(String path, String... lines) throws IOException {
    Files.createDirectories(jar.resolve(path).getParent());
    Files.write(jar.resolve(path), List.of(lines));
  }

  private void listServices(String... names) throws IOException {
    write("META-INF/services/" + Registrations.class.getName(), names);
  }

  private List<Class<?>> discover(Function<ClassLoader, DiscoveryModule> discovery)
      throws IOException {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
      return Guice.createInjector(discovery.apply(loader))
          .getInstance(WorldFactory.class)
          .componentTypes();
    }
  }

  @Test
  void listedRegistrationsAreInstalled() throws IOException {
    listServices(LampRegistrations.class.getName());
    assertThat(discover(DiscoveryModule::new)).containsExactly(Lamp.class);
  }

  @Test
  void aPackageTakesInThoseBelowItButNotThoseThatOnlyBeginAlike() throws IOException {
    listServices(LampRegistrations.class.getName());
    write("META-INF/orrery/registered-0", Lamp.class.getName());

    assertThat(discover(loader -> new DiscoveryModule(loader).under("dev.orrery")))
        .containsExactly(Lamp.class);
    assertThatThrownBy(() -> discover(loader -> new DiscoveryModule(loader).under("dev.orr")))
        .hasMessageContaining("No generated registrations were found under the package dev.orr.");
  }

  @Test
  void findingNothingSaysHowToRunTheProcessor() {
    assertThatThrownBy(() -> Guice.createInjector(new DiscoveryModule()))
        .hasMessageContainingAll("were found. Annotate a class", "annotationProcessorPaths");
  }

  @Test
  void aListedClassThatIsGoneAsksForACleanBuild() throws IOException {
    listServices("com.acme.Deleted");
    assertThatThrownBy(() -> discover(DiscoveryModule::new))
        .hasMessageContaining("run a clean build");
  }

  @Test
  void aClassListWithoutItsRegistrationsRevealsABadMerge() throws IOException {
    listServices(LampRegistrations.class.getName());
    write("META-INF/orrery/registered-255", Lamp.class.getName(), Orphan.class.getName());
    assertThatThrownBy(() -> discover(DiscoveryModule::new))
        .hasMessageContainingAll("Orphan", "ServicesResourceTransformer")
        .hasMessageNotContaining("Lamp");
  }

  @Test
  void aClassListThatAnIncrementalBuildLeftBehindIsIgnored() throws IOException {
    listServices(LampRegistrations.class.getName());
    write("META-INF/orrery/registered-7", NoLongerAnnotated.class.getName(), "com.acme.Deleted");
    assertThat(discover(DiscoveryModule::new)).containsExactly(Lamp.class);
  }

  @Test
  void registrationsAreEqualByClassSoThatGuiceInstallsThemOnce() {
    Registrations other =
        new Registrations() {
          @Override
          protected void register(ComponentBinder components, WorldBinder world) {}
        };
    assertThat(new LampRegistrations())
        .isEqualTo(new LampRegistrations())
        .hasSameHashCodeAs(new LampRegistrations())
        .isNotEqualTo(other);
  }
}
