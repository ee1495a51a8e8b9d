"""A board with the source, beside one with the linked firmware."""

from host_tools.packing import building
from rig import Rig


class Twins(Rig):
    """The source, which a test can see into. A linked board gets the same presses, and must never differ."""

    def __init__(self, *arguments, **keywords):
        super().__init__(*arguments, **keywords)
        self.twin = Rig(*arguments, **keywords)
        self.twin.drive, self.twin.origins = building.linked(self.drive), {}
        self.loaded = set()  # each set of modules that the linked board has held at once

    def button(self, *change):
        super().button(*change)
        self.twin.button(*change)

    def interrupt(self, *cause):
        super().interrupt(*cause)
        self.twin.interrupt(*cause)

    def run(self, ms):
        twin, heard = self.twin, len(self.log)
        twin.battery_mv = self.battery_mv
        if not self.boots:
            twin.nvm.content[:] = self.nvm.content
        super().run(ms)
        twin.run(ms)
        assert (twin.log[heard:], twin.tones) == (self.log[heard:], self.tones)
        assert twin.glass.memory == self.glass.memory and twin.nvm.content == self.nvm.content
        self.loaded.add(frozenset(twin.importer.modules))
        return self

    def ever_loaded(self):
        return set().union(*self.loaded)
