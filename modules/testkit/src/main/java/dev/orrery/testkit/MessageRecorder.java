package dev.orrery.testkit;

import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import java.util.ArrayList;
import java.util.List;

/**
 * A component that keeps every message that reaches its object. Every {@link TestWorld} has a
 * manager for it.
 *
 * <pre>{@code
 * MessageRecorder recorder = ship.add(MessageRecorder.class);
 * game.stepFor(1);
 * assertThat(recorder.messages(Hit.class)).containsExactly(new Hit(3));
 * }</pre>
 *
 * <p>It handles every message, so {@code send} to its object returns true and {@code sendUp} stops
 * there. It does not see what is posted to one other component.
 */
public final class MessageRecorder extends Component {
  private final transient List<Object> messages = new ArrayList<>();

  /** Creates an empty recorder. */
  public MessageRecorder() {}

  /** A copy of the list of messages, oldest first. It can be read after the object is destroyed. */
  public List<Object> messages() {
    return List.copyOf(messages);
  }

  /** Like {@link #messages()}, but only those of a class or interface. */
  public <M> List<M> messages(Class<M> type) {
    return messages.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Forgets the messages so far. */
  public void clear() {
    messages.clear();
  }

  @OnMessage
  void on(Object message) {
    messages.add(message);
  }
}
