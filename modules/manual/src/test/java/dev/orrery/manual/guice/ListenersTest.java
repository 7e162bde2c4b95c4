package dev.orrery.manual.guice;

import static dev.orrery.manual.guice.Games.add;
import static dev.orrery.manual.guice.Games.component;
import static dev.orrery.manual.guice.Games.module;
import static dev.orrery.manual.guice.Games.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Inject;
import com.google.inject.MembersInjector;
import com.google.inject.Module;
import com.google.inject.TypeLiteral;
import com.google.inject.matcher.Matchers;
import com.google.inject.spi.ProvisionListener;
import com.google.inject.spi.TypeEncounter;
import com.google.inject.spi.TypeListener;
import com.google.inject.util.Modules;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("UnusedVariable") // A parameter may be there only for Guice to inject.
class ListenersTest {
  static final class Plain extends Component {
    String label;
  }

  static final class ByField extends Component {
    @Inject World injected;
  }

  static final class ByConstructor extends Component {
    @Inject
    ByConstructor(World world) {}
  }

  static final class Wind extends WorldModule {}

  private static final Module GAME =
      Modules.combine(
          component(Plain.class),
          component(ByField.class),
          component(ByConstructor.class),
          module(Wind.class));

  @Test
  void aTypeListenerInjectsAComponentThatHasNoInjectAnnotation() {
    TypeListener labels =
        new TypeListener() {
          @Override
          public <I> void hear(TypeLiteral<I> type, TypeEncounter<I> encounter) {
            encounter.register((MembersInjector<I>) plain -> ((Plain) plain).label = "heard");
          }
        };
    World world =
        world(
            GAME,
            binder -> binder.bindListener(Matchers.only(TypeLiteral.get(Plain.class)), labels));

    assertThat(add(world, Plain.class).label).isEqualTo("heard");
    assertThat(world.createObject("").add(new Plain()).label).isEqualTo("heard");
  }

  private static List<Object> provisions(Module... more) {
    List<Object> heard = new ArrayList<>();
    ProvisionListener listener =
        new ProvisionListener() {
          @Override
          public <T> void onProvision(ProvisionInvocation<T> invocation) {
            heard.add(invocation.provision());
          }
        };
    World world =
        world(GAME, Modules.combine(more), binder -> binder.bindListener(Matchers.any(), listener));
    List.of(Plain.class, ByField.class, ByConstructor.class).forEach(type -> add(world, type));
    return heard;
  }

  @Test
  void aProvisionListenerHearsModulesAndTheComponentsThatAreInjectedOrBound() {
    assertThat(provisions())
        .extracting(made -> made.getClass().getSimpleName())
        .containsOnlyOnce("Wind", "ByField", "ByConstructor")
        .doesNotContain("Plain");
    assertThat(provisions(binder -> binder.bind(Plain.class)))
        .hasAtLeastOneElementOfType(Plain.class);
  }
}
