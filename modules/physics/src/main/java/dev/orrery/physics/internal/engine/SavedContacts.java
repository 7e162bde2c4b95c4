package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.engine.Manifold.Point;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Saves and loads an engine's state that is not in its fixtures' values: contacts, and what
 * changed.
 */
public final class SavedContacts {
  public static final int CONTACT_IDS = 5 + Pair.LISTENERS;
  public static final int CONTACT_NUMBERS = 13;
  public static final int CHANGE_IDS = 3;

  private SavedContacts() {}

  /** One row for each manifold. */
  public static Table saveContacts(Engine engine) {
    List<Manifold> all = new ArrayList<>();
    for (Fixture fixture : touching(engine)) {
      for (int i = 0; i < fixture.pairs.size(); i++) {
        Pair pair = fixture.pairs.get(i);
        for (int j = 0; pair.a == fixture && j < pair.manifolds.size(); j++) {
          all.add(pair.manifolds.get(j));
        }
      }
    }
    Table.Cursor out = Table.create(all.size(), CONTACT_IDS, CONTACT_NUMBERS);
    for (Manifold manifold : all) {
      Pair pair = manifold.pair;
      out.ids().put(pair.a.key).put(pair.b.key).put(manifold.pieceA).put(manifold.pieceB);
      out.ids().put(manifold.count).put(pair.notified);
      out.numbers().put(manifold.normalX).put(manifold.normalY).put(manifold.impulseSeconds);
      save(manifold.first, out.numbers());
      // An unused point holds leftovers, which must not show in a checksum.
      save(manifold.count == 2 ? manifold.second : new Point(), out.numbers());
    }
    return out.table();
  }

  /** One row for each fixture that the next step has to look at. */
  public static Table saveChanges(Engine engine) {
    List<Fixture> changed =
        engine.changed.stream()
            .filter(each -> each.body != null)
            .filter(each -> each.lostContact || each.fingerprint != each.steppedFingerprint)
            .sorted(Fixture.BY_KEY)
            .toList();
    Table.Cursor out = Table.create(changed.size(), CHANGE_IDS, 0);
    for (Fixture fixture : changed) {
      out.ids().put(fixture.key).put(fixture.steppedFingerprint).put(fixture.lostContact ? 1 : 0);
    }
    return out.table();
  }

  /** Rows for fixtures that are not there, as after a load in the editor, are left out. */
  public static void load(Engine engine, Table contacts, Table changes) {
    touching(engine).forEach(fixture -> fixture.pairs.clear());
    engine.touching.clear();
    for (Fixture fixture : engine.changed) {
      fixture.steppedFingerprint = fixture.fingerprint;
      fixture.lostContact = false;
      fixture.listedChanged = false;
    }
    engine.changed.clear();
    contacts.forEachRow(
        (key, in) -> {
          Fixture a = engine.fixture(key);
          Fixture b = engine.fixture(in.ids().get());
          if (a != null && b != null && a.key < b.key) {
            load(pairOf(a, b), in);
          }
        });
    changes.forEachRow(
        (key, in) -> {
          Fixture fixture = engine.fixture(key);
          if (fixture != null) {
            fixture.steppedFingerprint = in.ids().get();
            fixture.lostContact = in.ids().get() != 0;
            engine.listChanged(fixture);
          }
        });
  }

  /** Has the next step find all contacts anew, for a saved game that does not hold them. */
  public static void markAllChanged(Engine engine) {
    for (Fixture fixture : engine.fixtures) {
      if (fixture != null) {
        fixture.steppedFingerprint = 0;
        engine.listChanged(fixture);
      }
    }
  }

  /** Makes two fixtures count as touching, at points that the next step has to find. */
  public static Pair assumeTouching(Fixture one, Fixture other) {
    Pair pair = one.key < other.key ? pairOf(one, other) : pairOf(other, one);
    if (pair.manifolds.isEmpty()) {
      pair.addManifold(0, 0).normalY = 1;
    }
    return pair;
  }

  private static List<Fixture> touching(Engine engine) {
    return engine.touching.stream().mapToObj(engine::fixture).filter(Objects::nonNull).toList();
  }

  private static Pair pairOf(Fixture a, Fixture b) {
    Pair pair = Pair.find(a, b);
    return pair == null ? Pair.link(a, b) : pair;
  }

  private static void load(Pair pair, Table.Cursor in) {
    Manifold manifold = pair.addManifold((int) in.ids().get(), (int) in.ids().get());
    manifold.count = (int) Math.max(0, Math.min(2, in.ids().get()));
    in.ids().get(pair.notified);
    manifold.normalX = in.numbers().get();
    manifold.normalY = in.numbers().get();
    manifold.impulseSeconds = in.numbers().get();
    load(manifold.first, in.numbers());
    load(manifold.second, in.numbers());
  }

  private static void save(Point point, DoubleBuffer numbers) {
    numbers.put(point.worldX).put(point.worldY).put(point.depth);
    numbers.put(point.normalImpulse).put(point.tangentImpulse);
  }

  private static void load(Point point, DoubleBuffer numbers) {
    point.worldX = numbers.get();
    point.worldY = numbers.get();
    point.depth = numbers.get();
    point.normalImpulse = numbers.get();
    point.tangentImpulse = numbers.get();
  }
}
