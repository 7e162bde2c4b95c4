package dev.orrery.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.scene.file.AssetRoot;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.SnapshotRing;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.sound.ListeningDevice.Heard;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.AssetProblem;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundsTest {
  private static final float STEP = 1 / 60f;
  private static final SoundEffect COIN = SoundEffect.of(new AssetPath("coin.wav"));
  private static final AssetPath THEME = new AssetPath("theme.wav");
  private static final AssetPath ENGINE = new AssetPath("engine.wav");

  private final WorldFactory worlds = WorldFactory.of(new SoundModule(), new SnapshotModule());
  private final World world = worlds.create(RunMode.SIMULATION);
  private final Sounds sounds = world.module(Sounds.class);
  private final Assets assets = world.module(Assets.class);
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final ListeningDevice device = new ListeningDevice();

  @TempDir Path folder;

  @BeforeEach
  void plugIn() throws IOException {
    for (String name : List.of("coin.wav", "theme.wav", "engine.wav", "bad.wav")) {
      Files.createFile(folder.resolve(name));
    }
    assets.setRoot(AssetRoot.folder(folder));
    sounds.setDevice(device);
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void anEffectIsPlayedOnceAtThePlayersVolume() {
    sounds.setEffectsVolume(0.5f);
    sounds.play(COIN.withVolume(0.5f).withPan(-1));
    frames(3);

    assertThat(device.started)
        .extracting(voice -> voice.settings)
        .containsExactly(COIN.withVolume(0.25f).withPan(-1));
  }

  @Test
  void aReplayPlaysOnlyTheEffectsThatAreNew() {
    Snapshot before = snapshots.capture();
    sounds.play(COIN);
    frames(3);

    snapshots.restore(before);
    sounds.play(COIN);
    sounds.play(COIN.withPitch(2));
    frames(3);

    assertThat(device.started).extracting(voice -> voice.settings.pitch()).containsExactly(1f, 2f);
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 0.1", "3, 0", "6, -0.5"})
  void anEffectThatAReplayMovesOrPansIsNotHeardAgain(int step, float pan) {
    Snapshot before = snapshots.capture();
    frames(2);
    sounds.play(COIN);
    frames(2);

    snapshots.restore(before);
    frames(step);
    sounds.play(COIN.withPan(pan));
    frames(2);

    assertThat(device.started).hasSize(1);
  }

  @Test
  void anUndoneEffectStandsInForOnlyOneAndOnlyBriefly() {
    Snapshot before = snapshots.capture();
    frames(1);
    sounds.play(COIN);
    frames(1);

    snapshots.restore(before);
    frames(2);
    sounds.play(COIN);
    sounds.play(COIN.withPitch(2));
    frames(1);
    assertThat(device.started).hasSize(2);

    snapshots.restore(before);
    frames(30);
    sounds.play(COIN);
    frames(1);
    assertThat(device.started).hasSize(3);
  }

  @Test
  void rapidFireUnderRollbacksInEveryFrameIsHeardOnceAShot() {
    SnapshotRing ring = snapshots.ring(20);
    for (int frame = 1; frame <= 60; frame++) {
      ring.capture();
      ring.restore(Math.max(0, 2 * frame - 12));
      while (world.clock().tick() < 2L * frame) {
        ring.capture();
        world.update(STEP);
        sounds.play(COIN.withPan(frame / 100f)); // Each replay corrects the position.
        world.update(STEP);
      }
      world.present(2 * STEP, 1);
    }

    assertThat(device.started).hasSize(60);
  }

  @Test
  void rollbacksInEveryFrameLeaveMusicAndLoopsAlone() {
    sounds.playMusic(THEME, 1);
    engine();
    SnapshotRing ring = snapshots.ring(20);
    for (int frame = 0; frame < 100; frame++) {
      ring.capture();
      world.update(STEP);
      long now = world.clock().tick();
      ring.restore(Math.max(0, now - 8));
      while (world.clock().tick() < now) {
        ring.capture();
        world.update(STEP);
      }
      world.present(STEP, 1);
    }

    assertThat(device.started).hasSize(2).isEqualTo(device.audible());
  }

  @Test
  void aRestoreEndsNewerLoopsAndBringsBackDestroyedOnesInTheirPlace() {
    SoundLoop old = engine();
    frames(121);
    Snapshot before = snapshots.capture();
    old.owner().destroy();
    sounds.playMusic(THEME, 1);
    frames(5);

    snapshots.restore(before);
    world.present(STEP, 1);

    Heard only = onlyAudible();
    assertThat(only.settings.sound()).isEqualTo(ENGINE);
    assertThat(only.from).isCloseTo(2, within(0.02));
  }

  @Test
  void musicIsSilentDuringARewindAndGoesOnFromWhereThatEnds() {
    sounds.playMusic(THEME, 1);
    SnapshotRing ring = snapshots.ring(200);
    for (int frame = 0; frame < 180; frame++) {
      ring.capture();
      frames(1);
    }

    for (int frame = 0; frame < 120; frame++) {
      ring.rewind();
      world.present(STEP, 1);
    }
    assertThat(device.audible()).isEmpty();
    frames(10);

    assertThat(device.started).hasSize(2);
    assertThat(onlyAudible().from).isCloseTo(1.1, within(0.05));
  }

  @Test
  void aLoadedSaveHasItsMusicAndLoopsOnceEachWhereTheyWere() throws IOException {
    Path save = folder.resolve("game.save.json");
    try (World other = worlds.create(RunMode.SIMULATION)) {
      other.module(Sounds.class).playMusic(THEME, 0.5f);
      other.createObject("car").add(SoundLoop.class).sound = ENGINE;
      other.update(0);
      other.update(30);
      other.module(SavedGames.class).save(save);
    }
    sounds.playMusic(THEME, 1);
    engine();
    frames(2);

    assertThat(world.module(SavedGames.class).load(save)).isEmpty();
    world.present(STEP, 1);

    assertThat(device.audible()).extracting(voice -> voice.from).containsExactly(30.0, 30.0);
    assertThat(device.audible())
        .extracting(voice -> voice.settings)
        .containsExactly(SoundEffect.of(THEME).withVolume(0.5f), SoundEffect.of(ENGINE));
  }

  @Test
  void askingForTheSameMusicChangesOnlyItsVolume() {
    sounds.playMusic(THEME, 1);
    frames(5);
    sounds.playMusic(THEME, 0.5f);
    sounds.setMusicVolume(0.5f);
    frames(5);

    assertThat(device.started).hasSize(1);
    assertThat(onlyAudible().settings.volume()).isEqualTo(0.25f);
  }

  @Test
  void musicThatPlaysOnceCanBeStartedAgain() {
    sounds.playMusicOnce(THEME, 1);
    frames(5);
    sounds.playMusicOnce(THEME, 1);
    frames(5);

    assertThat(device.started).hasSize(2);
    assertThat(onlyAudible().kind).isEqualTo(Kind.MUSIC_ONCE);
  }

  @Test
  void aPauseHoldsLoopsButNotMusic() {
    sounds.playMusic(THEME, 1);
    engine();
    frames(2);

    world.setPaused(true);
    frames(2);
    assertThat(onlyAudible().kind).isEqualTo(Kind.MUSIC);

    world.setPaused(false);
    frames(2);
    assertThat(device.started).hasSize(2).isEqualTo(device.audible());
  }

  @Test
  void twoLoopsOfOneObjectAreTwoVoicesThatFollowTheirFields() {
    SoundLoop first = engine();
    SoundLoop second = first.owner().add(SoundLoop.class);
    second.sound = ENGINE;
    frames(2);
    second.pitch = 7;
    second.volume = Float.NaN;
    frames(1);
    assertThat(device.audible())
        .extracting(voice -> voice.settings)
        .containsExactly(SoundEffect.of(ENGINE), new SoundEffect(ENGINE, 0, 0, 2));

    first.owner().setEnabled(false);
    frames(1);
    assertThat(device.audible()).isEmpty();
  }

  @Test
  void theEditorIsSilent() {
    sounds.playMusic(THEME, 1);
    sounds.play(COIN);
    engine();
    frames(2);

    world.setRunMode(RunMode.EDITOR);
    sounds.play(COIN);
    frames(2);

    assertThat(device.audible()).isEmpty();
  }

  @Test
  void aDeviceThatComesLateGetsTheMusicButNoOldEffect() {
    sounds.setDevice(null);
    assertThat(device.closed).isTrue();
    sounds.playMusic(THEME, 1);
    sounds.play(COIN);
    frames(59);

    sounds.setDevice(device);
    frames(1);

    assertThat(onlyAudible().from).isCloseTo(1, within(0.001));
  }

  @Test
  void theDeviceAndThePlayersVolumesAreNoState() {
    try (World silent = worlds.create(RunMode.SIMULATION)) {
      sounds.setMusicVolume(0.1f);
      for (World each : List.of(world, silent)) {
        each.module(Sounds.class).playMusic(THEME, 1);
        each.module(Sounds.class).play(COIN);
        each.update(STEP);
      }
      world.present(STEP, 1);

      assertThat(snapshots.firstDifference(silent)).isNull();
    }
  }

  @Test
  void missingAndUnplayableFilesAreProblems() {
    sounds.play(SoundEffect.of(new AssetPath("bad.wav")));
    sounds.playMusic(new AssetPath("gone.wav"), 1);
    frames(2);
    sounds.setDevice(null);
    sounds.play(SoundEffect.of(new AssetPath("typo.wav")));
    frames(2);

    assertThat(device.started).isEmpty();
    assertThat(assets.problems())
        .extracting(problem -> problem.path().path())
        .containsExactly("bad.wav", "gone.wav", "typo.wav");
    assertThat(assets.problems()).extracting(AssetProblem::message).contains("It is not a sound.");
  }

  @Test
  void soundsAreLoadedAheadReleasedAndReloadedWithTheAssets() {
    assets.load(COIN.sound());
    sounds.playMusic(THEME, 1);
    frames(1);
    assertThat(device.loaded).containsExactly("coin.wav", "theme.wav");

    assets.release(COIN.sound());
    assets.reload(THEME);
    frames(1);

    assertThat(device.loaded).containsExactly("theme.wav");
    assertThat(onlyAudible()).isSameAs(device.started.get(1));
  }

  @Test
  void closingTheWorldClosesTheDevice() {
    sounds.playMusic(THEME, 1);
    frames(1);
    world.close();

    assertThat(device.loaded).isEmpty();
    assertThat(device.closed).isTrue();
  }

  @Test
  void numbersOutOfRangeAreRefused() {
    assertThatThrownBy(() -> COIN.withVolume(80))
        .hasMessage("A sound's volume cannot be 80.0. Give a number from 0.0 to 1.0.");
    assertThatThrownBy(() -> COIN.withPan(Float.NaN)).hasMessageContaining("pan");
    assertThatThrownBy(() -> COIN.withPitch(0)).hasMessageContaining("pitch");
    assertThatThrownBy(() -> sounds.setMusicVolume(-1)).hasMessageContaining("volume");
  }

  private SoundLoop engine() {
    SoundLoop loop = world.createObject("car").add(SoundLoop.class);
    loop.sound = ENGINE;
    return loop;
  }

  private Heard onlyAudible() {
    assertThat(device.audible()).hasSize(1);
    return device.audible().get(0);
  }

  private void frames(int count) {
    for (int i = 0; i < count; i++) {
      world.update(STEP);
      world.present(STEP, 1);
    }
  }
}
