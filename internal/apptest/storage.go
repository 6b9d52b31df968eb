package apptest

import (
	"maps"

	"perceptronlab/internal/stored"
	"perceptronlab/render/ui"
)

// NewTab returns another tab on the same device.
func (h *Host) NewTab() *Host {
	tab := NewHost()
	tab.Device = h.Device
	return tab
}

// Duplicate returns a copy of the tab, as a browser makes one.
func (h *Host) Duplicate() *Host {
	tab := h.NewTab()
	tab.Link, tab.Tab = h.Link, h.Tab
	return tab
}

// Load reads Stored.
func (h *Host) Load(key string) []byte {
	if h.view != nil {
		return h.view[key]
	}
	return h.Stored[key]
}

// LoadLarge answers at once.
func (h *Host) LoadLarge(key string, done func(ui.Blob)) { done(ui.Bytes(h.Load(key))) }

// StoreLarge is Store.
func (h *Host) StoreLarge(key string, data ui.Blob) { h.Store(key, ui.Whole(data)) }

// Store writes to Stored.
func (h *Host) Store(key string, data []byte) {
	h.Written += len(data)
	h.Update(key, func([]byte) map[string][]byte { return map[string][]byte{key: data} })
}

// Update changes Stored. Each app on the device is told by its next [Driver.FinishWork].
func (h *Host) Update(key string, change func([]byte) map[string][]byte) {
	if h.Full {
		return
	}
	h.waiting = append(h.waiting, func() {
		stored.Memory(h.Stored).Update(key, change)
		h.changes++
	})
	if h.view == nil {
		h.Commit()
		return
	}
	h.view.Update(key, change)
}

// LoadTab returns Tab.
func (h *Host) LoadTab() []byte { return h.Tab }

// StoreTab sets Tab.
func (h *Host) StoreTab(data []byte) { h.Tab = data }

// Lag cuts the tab off from the device: it sees nothing that others store, and its own writes wait.
func (h *Host) Lag() {
	if h.view == nil {
		h.view = maps.Clone(h.Stored)
	}
}

// Commit lets the oldest of the waiting writes reach the device, and reports whether there was one.
func (h *Host) Commit() bool {
	if len(h.waiting) == 0 {
		return false
	}
	h.waiting[0]()
	h.waiting = h.waiting[1:]
	return true
}

// CatchUp ends a Lag.
func (h *Host) CatchUp() {
	for len(h.waiting) > 0 {
		h.Commit()
	}
	h.view = nil
}

// hasNews reports whether the device has changed since the tab last heard.
func (h *Host) hasNews() bool {
	if h.view != nil || h.heard == h.changes {
		return false
	}
	h.heard = h.changes
	return true
}
