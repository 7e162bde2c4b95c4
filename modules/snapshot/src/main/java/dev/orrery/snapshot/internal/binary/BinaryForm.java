package dev.orrery.snapshot.internal.binary;

import com.google.inject.Inject;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.links.SceneLinks;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.snapshot.internal.SingletonHolder;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.tape.Hashes;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the images of one world into bytes, and bytes into images. */
@WorldScoped
public final class BinaryForm {
  private static final String NAME = "snapshot";

  /** Change this whenever the layout of a section changes. */
  private static final String LAYOUT = "orrery-snapshot 1";

  private final SnapshotParts parts;
  private final SceneLinks links;
  private final Limits limits;
  private final BytesOut out = new BytesOut();

  @Inject
  BinaryForm(SnapshotParts parts, SceneLinks links, Limits limits) {
    this.parts = parts;
    this.links = links;
    this.limits = limits;
  }

  /** Throws {@link SceneException} for what another process could not restore. */
  public byte[] write(Image image) {
    try {
      out.number(programHash());
      ObjectsSection.write(image.world, out);
      ComponentsSection.write(image, out);
      TablesSection.write(image.managers, parts, out);
      new TapeWriter(parts, image, out).write();
      writeLinks(links.of(image.world.objects.instanceList()));
      byte[] bytes = out.finish();
      if (bytes.length > limits.fileBytes() || image.world.objects.extent > limits.objects()) {
        throw new IllegalArgumentException(
            "The snapshot would have more bytes or objects than a restore accepts. Raise the limit with SceneBinder.limits.");
      }
      MemoryBudget.checkLoadable(image, bytes.length, NAME);
      return bytes;
    } catch (IllegalArgumentException refused) {
      throw new SceneException(NAME, String.valueOf(refused.getMessage()), refused);
    } finally {
      out.reset();
    }
  }

  /** Checks everything, and fails only with {@link SceneException}. The world is not touched. */
  public Image read(byte[] bytes) {
    if (bytes.length > limits.fileBytes()) {
      throw new SceneException(
          NAME,
          "The snapshot is larger than the limit of "
              + limits.fileBytes()
              + " bytes. Raise it with SceneBinder.limits.",
          null);
    }
    Image image = parts.newLoadedImage();
    try {
      BytesIn in = new BytesIn(bytes);
      checkBuild(in.number(), programHash(), "the list of component, resource and message types");
      ObjectsSection.read(image.world, parts.core, limits, in);
      ComponentsSection.read(image, parts, in);
      TablesSection.read(image, parts, in);
      new TapeReader(parts, image, in).read();
      List<Link> origins = readLinks(in);
      in.checkAtEnd();
      links.attach(origins, id -> objectOf(image.world.objects, id), new Problems(NAME));
      return image;
    } catch (SceneException unsavable) {
      throw unsavable;
    } catch (RuntimeException wrong) {
      throw new SceneException(
          NAME,
          wrong instanceof IllegalArgumentException
              ? String.valueOf(wrong.getMessage())
              : "The snapshot cannot be restored: " + wrong,
          wrong);
    }
  }

  static void checkBuild(long found, long expected, String what) {
    if (found != expected) {
      throw new IllegalArgumentException(
          "The snapshot is of another build of the game, in which "
              + what
              + " is different. Use the same build on both sides, or a saved game.");
    }
  }

  /**
   * The fields of a class are checked where it is used, since one that is never used need not be
   * savable.
   */
  private long programHash() {
    Stream<Class<?>> classes =
        Stream.of(parts.types.componentTypes, parts.types.messageTypes).flatMap(List::stream);
    return Stream.concat(
            classes.map(Class::getName), parts.holders().stream().map(SingletonHolder::toString))
        .mapToLong(Hashes::of)
        .reduce(Hashes.of(LAYOUT), Hashes::mix);
  }

  private void writeLinks(List<Link> all) {
    out.number(all.size());
    for (ToLongFunction<Link> number :
        List.<ToLongFunction<Link>>of(
            Link::object, Link::fileId, Link::order, Link::sceneNumber, Link::instance)) {
      out.column(all.size(), i -> number.applyAsLong(all.get(i)));
    }
    for (Function<Link, String> text :
        List.<Function<Link, String>>of(Link::scene, Link::prefab, Link::node, Link::details)) {
      out.texts(all.size(), i -> text.apply(all.get(i)));
    }
  }

  private static List<Link> readLinks(BytesIn in) {
    int count = in.rows(8);
    List<long[]> numbers = Stream.generate(() -> in.longs(count)).limit(5).toList();
    List<List<String>> texts =
        Stream.generate(
                () ->
                    Stream.of(in.texts(count))
                        .map(text -> Objects.requireNonNullElse(text, ""))
                        .toList())
            .limit(4)
            .toList();
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Link(
                    numbers.get(0)[i],
                    numbers.get(1)[i],
                    numbers.get(2)[i],
                    texts.get(0).get(i),
                    numbers.get(3)[i],
                    texts.get(1).get(i),
                    numbers.get(4)[i],
                    texts.get(2).get(i),
                    texts.get(3).get(i)))
        .toList();
  }

  private static GameObject objectOf(ObjectsImage objects, long id) {
    Object instance = objects.exists(id) ? objects.instance(Ids.index(id)) : null;
    BytesIn.check(instance != null, "a scene link is of no object");
    return (GameObject) Objects.requireNonNull(instance);
  }
}
