package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.Component;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * One object with very many components, posts or readers. Each of these takes minutes if it is
 * quadratic.
 */
class CrowdedObjectTest {
  private static final int MANY = 200_000;

  record Timer(int number) {}

  record Order(List<String> items) {}

  static final class Part extends Component {
    final List<Object> received = new ArrayList<>(0);

    @OnMessage
    void on(Object message) {
      received.add(message);
    }
  }

  static final class Spare extends Component {}

  private final World world =
      Worlds.simulation(
          components -> {
            components.noUpdate(Part.class);
            components.noUpdate(Spare.class);
          },
          binder -> WorldBinder.on(binder).events(Timer.class));
  private final GameObject object = world.createObject("");

  @Test
  void componentsComeAndGoInAnyOrderWithTheirPosts() {
    List<Part> parts = Stream.generate(() -> object.add(Part.class)).limit(MANY).toList();
    List<Spare> spares = Stream.generate(() -> object.add(Spare.class)).limit(MANY).toList();
    parts.forEach(part -> part.post(new Timer(0)));
    assertThat(parts).allMatch(part -> part.ownerComponent(Spare.class) == spares.get(0));

    spares.subList(0, MANY - 1).forEach(Component::destroy);
    parts.subList(0, MANY - 1).forEach(Component::destroy);
    world.update(1);

    assertThat(object.components()).containsExactly(parts.get(MANY - 1), spares.get(MANY - 1));
    assertThat(parts.get(MANY - 1).ownerComponent(Spare.class)).isSameAs(spares.get(MANY - 1));
    assertThat(parts)
        .filteredOn(part -> !part.received.isEmpty())
        .containsExactly(parts.get(MANY - 1));
  }

  @Test
  void cancellingFindsExactlyTheEqualPostsOfItsTarget() {
    Part part = object.add(Part.class);
    IntStream.range(0, MANY).forEach(number -> object.post(new Timer(number)));
    part.post(new Timer(5));
    object.post(new Timer(7));

    assertThat(IntStream.range(1, MANY)).allMatch(number -> object.cancelPost(new Timer(number)));
    assertThat(object.cancelPost(new Timer(7))).isFalse();
    world.update(1);

    assertThat(part.received).containsExactly(new Timer(0), new Timer(5));
  }

  @Test
  void aMessageThatChangedWhileItWaitedCanStillBeCancelled() {
    Order order = new Order(new ArrayList<>());
    object.post(order);
    IntStream.range(0, 100).forEach(number -> object.post(new Timer(number)));
    object.cancelPost(new Timer(0));
    order.items().add("bread");

    assertThat(object.cancelPost(new Order(List.of("bread")))).isTrue();
  }

  @Test
  void readersOpenAndCloseInAnyOrder() {
    EventChannel<Timer> channel = world.events(Timer.class);
    List<EventReader<Timer>> readers = Stream.generate(channel::reader).limit(MANY).toList();
    readers.subList(1, MANY - 1).forEach(EventReader::close);
    readers.get(1).close();
    List<Timer> read = new ArrayList<>();

    channel.send(new Timer(1));
    readers.forEach(reader -> reader.read(read::add));

    assertThat(read).hasSize(2);
  }

  @Test
  void tagsComeAndGoInAnyOrder() {
    List<Tag> tags =
        IntStream.range(0, MANY / 4).mapToObj(number -> new Tag("t" + number)).toList();
    tags.forEach(object::addTag);
    tags.subList(0, tags.size() - 2).forEach(object::removeTag);

    assertThat(object.tags()).isEqualTo(tags.subList(tags.size() - 2, tags.size()));
    object.destroy();
    assertThat(world.createObject("heir").tags()).isEmpty();
  }
}
