package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShortFormsTest {
  interface Round {}

  static final class Wheel extends Component implements Round {}

  static final class Ball extends Component implements Round {}

  static final class Box extends Component {}

  static final class Pusher extends Component implements Updatable {
    @Override
    public void update(float dt) {
      ownerTransform().translate(ownerComponent(Box.class) == null ? 1 : 2, 0);
    }
  }

  static final class AsyncPushers extends SimpleComponentManager<Pusher> {
    AsyncPushers() {
      super(Pusher.class, UpdateType.ALWAYS, StoragePolicy.COMPACT);
    }

    @Override
    protected void initialize(Schedule schedule) {
      updateFunction().in(Phase.ASYNC).batchSize(100);
    }
  }

  private static final List<Class<? extends Component>> CLASSES =
      List.of(Wheel.class, Ball.class, Box.class);
  private static final List<Class<?>> ASKED =
      List.of(Round.class, Box.class, Ball.class, Component.class);

  private final World world =
      Worlds.simulation(
          components -> {
            components.noUpdate(Wheel.class).storage(StoragePolicy.COMPACT);
            components.noUpdate(Ball.class);
            components.noUpdate(Box.class).storage(StoragePolicy.COMPACT);
            components.custom(Pusher.class, AsyncPushers.class);
          },
          Worlds.threads(4));

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 40, 1500})
  void theyAgreeWithTheListOfComponentsThroughAnyChanges(int objectCount) {
    Random random = new Random(objectCount);
    List<GameObject> objects = new ArrayList<>();
    List<List<Component>> added = new ArrayList<>();
    for (int i = 0; i < objectCount; i++) {
      objects.add(world.createObject(""));
      added.add(new ArrayList<>());
    }
    for (int turn = 0; turn < 20_000; turn++) {
      int at = random.nextInt(objectCount);
      List<Component> own = added.get(at);
      int action = random.nextInt(200);
      if (action < 125) {
        own.add(objects.get(at).add(CLASSES.get(random.nextInt(3))));
      } else if (action < 194 && !own.isEmpty()) {
        own.remove(random.nextInt(own.size())).destroy();
      } else if (action == 199) {
        objects.set(at, world.createObject("")).destroy();
        own.clear();
      } else {
        world.update(1);
      }
      int other = random.nextInt(objectCount);
      assertAgree(objects.get(other), added.get(other), ASKED.get(random.nextInt(ASKED.size())));
    }
  }

  private static void assertAgree(GameObject object, List<Component> own, Class<?> type) {
    Object first = own.stream().filter(type::isInstance).findFirst().orElse(null);
    assertThat(object.components()).isEqualTo(own);
    assertThat((Object) object.get(type)).isSameAs(first);
    assertThat(own)
        .allMatch(
            each ->
                each.ownerComponent(type) == first && each.ownerTransform() == object.transform());
  }

  @Test
  void batchesMayBeTheFirstToUseThem() {
    List<GameObject> objects = Stream.generate(() -> world.createObject("")).limit(5000).toList();
    objects.forEach(object -> object.add(Pusher.class));
    objects.subList(0, 2500).forEach(object -> object.add(Box.class));

    world.update(1);
    world.update(1);

    assertThat(objects.subList(0, 2500)).allMatch(object -> object.transform().globalX() == 4);
    assertThat(objects.subList(2500, 5000)).allMatch(object -> object.transform().globalX() == 2);
  }

  @Test
  void aDestroyedComponentStillReachesItsFormerOwner() {
    GameObject cart = world.createObject("cart");
    Wheel wheel = cart.add(Wheel.class);
    Box box = cart.add(Box.class);
    wheel.destroy();

    assertThat(wheel.ownerComponent(Box.class)).isSameAs(box);
    cart.destroy();
    world.createObject("heir").add(Box.class);

    assertThat(wheel.ownerComponent(Box.class)).isNull();
    assertThatThrownBy(() -> wheel.ownerTransform().translate(1, 0))
        .hasMessageContaining("\"cart\" is destroyed");
  }

  @Test
  void aComponentThatIsNotAddedSaysSo() {
    assertThatThrownBy(() -> new Box().ownerTransform())
        .hasMessageContaining("is not on an object yet");
    assertThatThrownBy(() -> new Box().ownerComponent(Ball.class))
        .hasMessageContaining("is not on an object yet");
  }
}
