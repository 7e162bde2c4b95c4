package dev.orrery.snapshot.model;

import static dev.orrery.snapshot.model.Model.check;

import dev.orrery.snapshot.model.Model.Node;
import dev.orrery.snapshot.model.Model.Part;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Knows who must get each message, who must not, and in what order. */
final class Mail {
  record Note(int serial, boolean posted) {}

  /** A waiting post; {@code part} is 0 for one to the object. An optional one may be gone. */
  record Post(int serial, long object, int part, double due, boolean optional) {
    Post asOptional() {
      return new Post(serial, object, part, due, true);
    }
  }

  /** A component that gets a message unless it has a setback first. */
  private record Receiver(Part part, int setbacks) {
    Receiver(Part part) {
      this(part, part.setbacks);
    }

    boolean isExcused() {
      return part.setbacks != setbacks;
    }
  }

  private record Owed(Post post, Deque<Receiver> receivers) {}

  private static final class Send {
    final Deque<Receiver> receivers = new ArrayDeque<>();
    int faultsBefore;

    /** An upward message that nobody has had yet goes on if its receivers fall away. */
    boolean climbing;
  }

  final List<Post> posts = new ArrayList<>();

  /**
   * Counts injected exceptions: one in an opening callback costs a pending receiver its message.
   */
  int faults;

  private final Model model;
  private final Map<Integer, Send> sends = new HashMap<>();
  private final Deque<Owed> due = new ArrayDeque<>();
  private final Set<Part> hadCurrentPost = new HashSet<>();
  private int serials;

  Mail(Model model) {
    this.model = model;
  }

  void send(List<Node> targets, boolean upward, Consumer<Note> sender) {
    Send send = new Send();
    send.faultsBefore = faults;
    send.climbing = upward;
    targets.forEach(
        node ->
            node.parts.stream()
                .filter(Part::isActive)
                .map(Receiver::new)
                .forEach(send.receivers::add));
    Note note = new Note(++serials, false);
    sends.put(note.serial(), send);
    try {
      sender.accept(note);
    } finally {
      sends.remove(note.serial());
    }
    send.receivers.forEach(missed -> checkSkipped(send, missed));
  }

  private void checkSkipped(Send send, Receiver missed) {
    check(
        missed.isExcused()
            || !missed.part().actor.isAlive()
            || (!missed.part().running && faults != send.faultsBefore),
        "every active receiver gets a message, in order");
  }

  Note post(Node node, @Nullable Part part, double dueTime) {
    posts.add(
        new Post(
            ++serials,
            node.id,
            part == null ? 0 : part.serial,
            dueTime,
            part != null && part.mayClose));
    return new Note(serials, true);
  }

  void dropPostsTo(Part part) {
    posts.removeIf(post -> post.part() == part.serial);
  }

  void deliveryBegins(double now) {
    due.clear();
    hadCurrentPost.clear();
    for (Post post :
        posts.stream()
            .filter(each -> each.due() <= now)
            .sorted(Comparator.comparing(Post::due).thenComparing(Post::serial))
            .toList()) {
      Deque<Receiver> receivers = new ArrayDeque<>();
      for (Part part : model.parts.values()) {
        boolean addressed =
            post.part() == 0 ? part.owner.id == post.object() : part.serial == post.part();
        if (addressed && part.running && !post.optional()) {
          receivers.add(new Receiver(part));
        }
      }
      due.add(new Owed(post, receivers));
    }
  }

  void deliveryEnds() {
    while (!due.isEmpty()) {
      finishPost();
    }
  }

  /** After a failed step, there is no telling which posts with no receiver it got to. */
  void stepFailed(double now) {
    posts.replaceAll(
        post ->
            post.due() <= now && !due.stream().anyMatch(owed -> isCertain(owed, post))
                ? post.asOptional()
                : post);
    if (!hadCurrentPost.isEmpty()) {
      posts.remove(due.getFirst().post());
    }
    due.clear();
    hadCurrentPost.clear();
  }

  private static boolean isCertain(Owed owed, Post post) {
    return owed.post().equals(post)
        && owed.receivers().stream().anyMatch(receiver -> !receiver.isExcused());
  }

  private void finishPost() {
    Owed owed = due.removeFirst();
    check(
        owed.receivers().stream().allMatch(Receiver::isExcused),
        "posts arrive when due, by time and then in order");
    posts.remove(owed.post());
    hadCurrentPost.clear();
  }

  void received(Part part, Note note) {
    if (note.posted()) {
      receivedPost(part, note);
      return;
    }
    Send send = sends.get(note.serial());
    while (!send.receivers.isEmpty()) {
      Receiver next = send.receivers.removeFirst();
      if (next.part() == part) {
        send.climbing = false;
        return;
      }
      checkSkipped(send, next);
    }
    check(send.climbing, "a message reaches only its receivers, once each");
  }

  private void receivedPost(Part part, Note note) {
    while (!due.isEmpty() && due.getFirst().post().serial() != note.serial()) {
      finishPost();
    }
    check(
        !due.isEmpty() && posts.contains(due.getFirst().post()),
        "a post arrives neither early, nor twice, nor once dropped");
    Post post = due.getFirst().post();
    check(
        post.object() == part.owner.id
            && (post.part() == 0 || post.part() == part.serial)
            && hadCurrentPost.add(part),
        "a post reaches only its receivers, once each");
    due.getFirst().receivers().removeIf(receiver -> receiver.part() == part);
  }
}
